"use strict";

const byID = id => document.getElementById(id);

// The parent can make the frame just tall enough.
new ResizeObserver(() => parent.postMessage({ pipwiseHeight: Math.ceil(document.body.getBoundingClientRect().height) }, "*")).observe(document.body);

function unpack() {
  const bytes = Uint8Array.from(atob(byID("packed").content.textContent), byte => byte.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

