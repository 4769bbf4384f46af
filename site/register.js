// Runs in the hosted page. The game needs none of this, so a refusal changes nothing.

const ASKED = "tictactoe.asked-for-lasting-storage";

/** Most browsers decide in silence. Firefox asks the visitor, so it waits for a return, once. */
async function askForLastingStorage() {
  if (navigator.userAgent.includes("Firefox")) {
    if (!navigator.serviceWorker.controller || localStorage.getItem(ASKED)) return;
    localStorage.setItem(ASKED, "1");
  }
  await navigator.storage.persist();
}

async function keepOffline() {
  await navigator.serviceWorker.register("service-worker.js");
}

addEventListener("load", () => Promise.allSettled([keepOffline(), askForLastingStorage()]));
// Being installed is what persuades Chrome.
addEventListener("appinstalled", () => Promise.allSettled([askForLastingStorage()]));
