// The one storage that a site's pages share from disk. It takes changes, and answers no change with all that it holds.

const SHARED = /^carom:(scheme$|progress:v2:)/;

const tell = () => parent.postMessage(Object.fromEntries(Object.entries(localStorage).filter(([key]) => SHARED.test(key))), "*");

// On a host, any site could put this page in a frame. Only a file can do that to a file.
if (location.protocol === "file:") {
  addEventListener("message", ({ source, data }) => {
    if (source !== parent) return;
    for (const [key, value] of data) if (SHARED.test(key)) localStorage.setItem(key, value);
    if (!data.length) tell();
  });
  addEventListener("storage", tell);
  tell();
}
