// The area below the controls, which shows what the function returned.

/**
 * @typedef {{connect(slot: () => void): void, disconnect(slot: () => void): void}} Signal
 * @typedef {{status: string, isDisposed: boolean, statusChanged: Signal, disposed: Signal}} Kernel
 * @typedef {object} Model
 * @property {(key: string) => string} get
 * @property {(event: string, listener: () => void) => void} on
 * @property {{kernel?: Kernel | null}} widget_manager
 */

const GONE = ["restarting", "autorestarting", "terminating", "dead"];

/**
 * Marks the area as connected while its kernel lives. Without the mark, still.css hides the
 * controls and shows the still result.
 * @param {HTMLElement} area
 * @param {Kernel | null | undefined} kernel
 * @returns {() => void} what stops the watching
 */
function watch(area, kernel) {
  if (!kernel) {
    return () => {};
  }
  const check = () => {
    if (kernel.isDisposed || GONE.includes(kernel.status)) {
      area.classList.remove("searchlab-connected");
    }
  };
  area.classList.add("searchlab-connected");
  kernel.statusChanged.connect(check);
  kernel.disposed.connect(check);
  return () => {
    kernel.statusChanged.disconnect(check);
    kernel.disposed.disconnect(check);
  };
}

/** @param {{model: Model, el: HTMLElement}} view */
function render({ model, el }) {
  const area = document.createElement("div");
  const status = document.createElement("div");
  const content = document.createElement("div");
  area.className = "searchlab-result";
  status.className = "searchlab-status";
  content.className = "jp-RenderedHTMLCommon jp-RenderedHTML";
  area.append(status, content);
  el.append(area);

  const showMarkup = () => {
    // Unlike innerHTML, such a fragment runs its scripts.
    const fragment = document.createRange().createContextualFragment(model.get("markup"));
    // A message about a half-typed input keeps the room of the result, so the page does not jump.
    const isProblem = fragment.querySelector(".searchlab-problem") !== null;
    content.style.minHeight = isProblem ? `${content.offsetHeight}px` : "";
    content.replaceChildren(fragment);
  };
  const showStatus = () => {
    status.textContent = model.get("status");
    area.setAttribute("aria-busy", String(model.get("status") !== ""));
  };
  model.on("change:markup", showMarkup);
  model.on("change:status", showStatus);
  showMarkup();
  showStatus();
  return watch(area, model.widget_manager.kernel);
}

export default { render };
