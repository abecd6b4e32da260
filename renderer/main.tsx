import '@fontsource-variable/inter/wght.css';
import './styles/theme.css';
import './styles/layout.css';
import './styles/controls.css';
import './styles/panels.css';
import './styles/layers.css';
import './styles/sights.css';
import './styles/history.css';
import './styles/style.css';
import './styles/editing.css';
import './styles/search.css';
import './styles/keyboard.css';
import './styles/small-window.css';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { connect } from './connection.ts';

connect();
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
