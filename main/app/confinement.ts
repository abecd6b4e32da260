import { app, type Session, type WebContents } from 'electron';
import { HOME, ORIGIN } from './bundle.ts';

function confineSession(session: Session): void {
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.setPermissionCheckHandler(() => false);
  session.on('will-download', (event) => event.preventDefault());
  session.protocol.handle('file', () => new Response(null, { status: 403 }));
  session.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !url.startsWith(`${ORIGIN}/`) }));
}

function confineContents(contents: WebContents): void {
  contents.on('will-frame-navigate', (event) => event.preventDefault());
  // Going to about:blank raises no event that could stop it.
  contents.on('did-finish-load', () => contents.getURL() === HOME || contents.loadURL(HOME));
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
}

/** Keeps every page to the app's own bundle, with no network and no permissions. Must be called before the app is ready. */
export function confinePages(): void {
  // Preconnections and WebRTC pass both the content policy and the session's filter, so no host may resolve at all.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('session-created', confineSession);
  app.on('web-contents-created', (_event, contents) => confineContents(contents));
}
