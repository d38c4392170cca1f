// Starts the page. The first frame says whether it is the studio or an inspector.
import { startAgents } from './agents.js';
import { startDiagram } from './diagram.js';
import { byId } from './dom.js';
import { startFacts } from './facts.js';
import { startFindings } from './findings.js';
import { startHeader, startTheme } from './header.js';
import { placeIcons } from './icons.js';
import { shortcut, startKeys } from './keys.js';
import { cancelPick, startMap } from './map/map.js';
import { showError, startMessages } from './messages.js';
import { startSidebar } from './sidebar.js';
import { startOutline } from './outline.js';
import { startParams } from './params.js';
import { startPlayer } from './player.js';
import { poll } from './server.js';
import { selectAgent, selectNode, state, watch } from './state.js';
import { startTimeline } from './timeline.js';
import { startTransport } from './transport.js';
import { startWhy } from './why.js';

/** Undoes the innermost thing that is open or chosen. */
function backOut() {
  if (cancelPick()) return;
  if (!byId('error').hidden) showError('');
  else if (state.node) selectNode(-1);
  else selectAgent('');
}

function start() {
  const isStudio = Boolean(state.frame.playback);
  document.body.dataset.mode = isStudio ? 'studio' : 'inspector';
  if (!isStudio) document.querySelectorAll('[data-studio]').forEach((element) => element.remove());
  shortcut('Page', { Esc: backOut }, 'Cancel, or select less');
  const parts = [startHeader, startMessages, startAgents, startSidebar, startFacts, startOutline, startWhy, startParams, startMap];
  const studioParts = [startFindings, startDiagram, startTransport, startTimeline, startPlayer];
  for (const part of isStudio ? [...parts, ...studioParts] : parts) part();
  if (isStudio && location.pathname.startsWith('/edit/')) {
    import('./edit/editor.js').then(({ startEditor }) => startEditor(), () => showError('The editor could not be loaded. Reload the page to try again.'));
  }
}

placeIcons();
startKeys();
startTheme();
watch(() => {
  if (!document.body.dataset.mode && state.scene.token) start();
});
poll();
