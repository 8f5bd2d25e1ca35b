"use strict";

const byID = id => document.getElementById(id);

// The parent can make the frame just tall enough. A scrollbar would narrow what is measured, so there is none unless it must be.
function fit() {
  document.documentElement.style.overflow = "hidden";
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  if (innerHeight < height) document.documentElement.style.overflow = "";
  parent.postMessage({ pipwiseHeight: height }, "*"); // not as a tail call, which in WebKit hides its source
}
new ResizeObserver(() => setTimeout(fit)).observe(document.body);
addEventListener("resize", fit);

function unpack() {
  const bytes = Uint8Array.from(atob(byID("packed").content.textContent), byte => byte.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

