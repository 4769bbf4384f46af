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
  // The worker of release 1.1.0 stores any page that holds this name whole, but not its parts.
  await navigator.serviceWorker.register(["service-worker", "js"].join("."));
  // The address without its final slash is beyond the worker's reach. Hosts redirect it for good,
  // and a browser that has once seen that follows it offline too.
  const folder = new URL(".", location.href).pathname.slice(0, -1);
  if (folder) await fetch(location.origin + folder, { redirect: "manual" });
}

// Storing the whole site must not hold up the parts that the visitor is waiting for.
addEventListener("playable", () => Promise.allSettled([keepOffline(), askForLastingStorage()]));
// Being installed is what persuades Chrome.
addEventListener("appinstalled", () => Promise.allSettled([askForLastingStorage()]));
