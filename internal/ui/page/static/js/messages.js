// Notices, errors and the lost connection.
import { byId, setText } from './dom.js';
import { state, watch } from './state.js';

const noticeMs = 6000;

/** @param {string} reason or "" once it is back */
export function showLost(reason) {
  setText(byId('lost-reason'), reason);
  byId('lost').hidden = !reason;
  document.body.classList.toggle('lost', reason !== '');
}

/** @param {string} text stays until it is dismissed, or "" is shown */
export function showError(text) {
  byId('error').hidden = !text;
  setText(byId('error-text'), text);
}

let timer = 0;

/** @param {string} text stays for a few seconds */
export function showNotice(text) {
  const notice = byId('notice');
  notice.hidden = !text;
  setText(notice, text);
  clearTimeout(timer);
  timer = setTimeout(() => { notice.hidden = true; }, noticeMs);
}

export function startMessages() {
  let shownId = 0;
  byId('error-close').onclick = () => showError('');
  watch(() => {
    const { playback } = state.frame;
    if (!playback || playback.notice_id === shownId) return;
    shownId = playback.notice_id;
    showNotice(playback.notice ?? '');
  });
}
