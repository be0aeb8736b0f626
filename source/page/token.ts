/** The secret by which the room knows this tab again after a reload. */

const KEY = 'buscaminas-token';
/** How long another tab has to say that the token is its own. */
const OBJECTION_MS = 150;

/** Not `randomUUID`, which a page on plain HTTP does not have. */
function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** A tab that is duplicated starts with a copy of the other's storage. */
function isTaken(tabs: BroadcastChannel, token: string): Promise<boolean> {
  return new Promise((answer) => {
    tabs.onmessage = ({ data }) => data.mine === token && answer(true);
    tabs.postMessage({ whose: token });
    setTimeout(answer, OBJECTION_MS, false);
  });
}

export async function claimToken(): Promise<string> {
  try {
    const tabs = new BroadcastChannel(KEY);
    const kept = sessionStorage.getItem(KEY);
    const token = kept && !(await isTaken(tabs, kept)) ? kept : newToken();
    sessionStorage.setItem(KEY, token);
    tabs.onmessage = ({ data }) => data.whose === token && tabs.postMessage({ mine: token });
    return token;
  } catch {
    // Where the browser is set to store nothing, the token lasts until the page is left.
    return newToken();
  }
}
