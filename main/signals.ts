/** How a system that is shutting down, or a terminal, asks a program to end. */
export const STOP_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP'] as const;
