// Shows the frames that are stored in the page. It knows no game.
"use strict";

/**
 * Its markup as a fragment; the click that it is, or stands beside; the frame that continues its
 * words; its place on the slider. The last two may be -1.
 * @typedef {[markup: number, click: number, more: number, step: number]} Frame
 *
 * @typedef {object} Lesson
 * @property {string} name
 * @property {(string | number[])[]} fragments markup, or a list of other fragments
 * @property {Frame[]} frames
 * @property {number[]} clicks the frames that going on leads through
 * @property {{start: number, steps: number[]}[]} slides the first click, and the slider's frames
 */

const SWIPE_LENGTH = 60;

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 */
function get(selector, type) {
  const element = document.querySelector(selector);

  if (!(element instanceof type)) throw new TypeError(selector);
  return element;
}

/** @type {Lesson} */
const lesson = JSON.parse(get("#lesson", HTMLScriptElement).text);
const main = get("main", HTMLElement);
const contents = get("#contents", HTMLSelectElement);
const slider = get("#slider", HTMLInputElement);
const storageKey = `stoneflip-${lesson.name}`;

let current = 0;
/** The frames before each answer, move or step since the last click, for going back. */
let trail = /** @type {number[]} */ ([]);

/**
 * @param {number} index
 * @returns {string}
 */
function expand(index) {
  const fragment = lesson.fragments[index];

  return typeof fragment === "string" ? fragment : fragment.map(expand).join("");
}

/** @param {number} frame */
const isClick = (frame) => lesson.clicks[lesson.frames[frame][1]] === frame;

/** @param {number} click */
const findSlide = (click) => lesson.slides.filter((slide) => slide.start <= click).length - 1;

/** @param {string} selector */
function readText(selector) {
  const element = main.querySelector(selector);

  return (element && element.textContent) || "";
}

/** @param {number} click */
function remember(click) {
  const slide = findSlide(click);
  const within = click - lesson.slides[slide].start;
  const place = `#${slide + 1}${within > 0 ? `.${within + 1}` : ""}`;

  // A browser may refuse both: to a file, in private, or when they come too fast.
  try {
    history.replaceState(null, "", place);
    localStorage.setItem(storageKey, place);
  } catch {
    return;
  }
}

function recall() {
  try {
    return localStorage.getItem(storageKey) || "";
  } catch {
    return "";
  }
}

/** @param {number} frame */
function show(frame) {
  const [markup, click, more, step] = lesson.frames[frame];
  const slide = findSlide(isClick(frame) ? click : lesson.frames[trail[0]][1]);
  const steps = lesson.slides[slide].steps;
  const hadFocus = main.contains(document.activeElement);
  const turned = slide !== contents.selectedIndex;
  const scrolled = turned ? [] : [...main.querySelectorAll("figure")].map((e) => e.scrollLeft);
  /** @type {Record<string, boolean>} */
  const possible = {
    "#back": trail.length > 0 || click > 0,
    "#on": more >= 0 || click + 1 < lesson.clicks.length,
    "#step-back": step > 0,
    "#step-on": step + 1 < steps.length,
  };

  current = frame;
  main.innerHTML = expand(markup);
  main.querySelectorAll("figure").forEach((figure, i) => {
    figure.scrollLeft =
      i < scrolled.length ? scrolled[i] : (figure.scrollWidth - figure.clientWidth) / 2;
  });
  contents.selectedIndex = slide;
  // A disabled button would drop the focus.
  for (const [selector, value] of Object.entries(possible))
    get(selector, HTMLElement).setAttribute("aria-disabled", String(!value));
  get("#progress", HTMLElement).style.width = `${(100 * (click + 1)) / lesson.clicks.length}%`;
  get("#spoken", HTMLElement).textContent =
    `${turned ? readText("h1") : ""}\n${readText(".words")}`;

  get("#stepper", HTMLElement).hidden = steps.length === 0;
  get("#step", HTMLElement).textContent = readText(".step");
  slider.setAttribute("aria-valuetext", readText(".step"));
  slider.max = String(steps.length - 1);
  slider.valueAsNumber = step;

  if (hadFocus) main.focus({ preventScroll: true });
  if (turned) scrollTo(0, 0);
  if (isClick(frame)) remember(click);
}

/** @param {number | undefined} frame */
function go(frame) {
  if (frame === undefined) return;
  if (isClick(frame)) trail = [];
  else if (trail.length === 0 || lesson.frames[frame][3] < 0) trail.push(current);
  show(frame);
}

function goOn() {
  const [, click, more] = lesson.frames[current];

  go(more >= 0 ? more : lesson.clicks[click + 1]);
}

function goBack() {
  const before = trail.pop();

  if (before === undefined) go(lesson.clicks[lesson.frames[current][1] - 1]);
  else show(before);
}

/** @param {number} place */
const seek = (place) => go(lesson.slides[contents.selectedIndex].steps[place]);

/** @param {string} place such as "#3" for a slide, or "#3.2" for its second click */
function goTo(place) {
  const [, slide = "1", within = "1"] = /^#([1-9]\d*)(?:\.([1-9]\d*))?$/.exec(place) || [];
  const index = Math.min(Number(slide), lesson.slides.length) - 1;
  const next = lesson.slides[index + 1];
  const end = next ? next.start : lesson.clicks.length;

  go(lesson.clicks[Math.min(lesson.slides[index].start + Number(within), end) - 1]);
}

/** @param {EventTarget | null} target */
function follow(target) {
  const link = target instanceof Element ? target.closest("[data-go]") : null;

  if (link) go(Number(link.getAttribute("data-go")));
}

/**
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined} nothing for a key that is the browser's
 */
function chooseAction({ key, target, shiftKey }) {
  const root = document.documentElement;
  const onControl = target instanceof Element && target !== main && target !== document.body;
  const canScrollOn = root.scrollTop + root.clientHeight < root.scrollHeight - 1;

  if ((key === "Enter" || key === " ") && target instanceof SVGElement) return () => follow(target);
  if (key === "PageDown" || (key === " " && !onControl && !shiftKey))
    return canScrollOn ? undefined : goOn;
  if (key === "PageUp") return root.scrollTop > 0 ? undefined : goBack;
  if (target === slider) return undefined;
  if (key === "ArrowRight") return shiftKey ? () => seek(slider.valueAsNumber + 1) : goOn;
  if (key === "ArrowLeft") return shiftKey ? () => seek(slider.valueAsNumber - 1) : goBack;
  if (key === "Home") return () => go(lesson.clicks[0]);
  if (key === "End") return () => go(lesson.clicks[lesson.clicks.length - 1]);
  return undefined;
}

document.addEventListener("keydown", (event) => {
  const action = event.ctrlKey || event.altKey || event.metaKey ? undefined : chooseAction(event);

  if (action) {
    event.preventDefault();
    action();
  }
});

/** @type {Touch | undefined} */
let touched;

main.addEventListener("touchstart", ({ target, touches }) => {
  const part = target instanceof Element ? target.closest("figure, pre, .moves") : null;
  const zoomed = window.visualViewport && window.visualViewport.scale > 1.01;
  const pans = zoomed || (part && part.scrollWidth > part.clientWidth);

  touched = touches.length === 1 && !pans ? touches[0] : undefined;
}, { passive: true });

main.addEventListener("touchend", ({ changedTouches: [end] }) => {
  const right = touched ? end.clientX - touched.clientX : 0;
  const down = touched ? end.clientY - touched.clientY : 0;

  if (Math.abs(right) > Math.max(SWIPE_LENGTH, 2 * Math.abs(down))) (right < 0 ? goOn : goBack)();
});

main.addEventListener("click", (event) => follow(event.target));
get("#on", HTMLElement).addEventListener("click", goOn);
get("#back", HTMLElement).addEventListener("click", goBack);
get("#step-on", HTMLElement).addEventListener("click", () => seek(slider.valueAsNumber + 1));
get("#step-back", HTMLElement).addEventListener("click", () => seek(slider.valueAsNumber - 1));
slider.addEventListener("input", () => seek(slider.valueAsNumber));
contents.addEventListener("change", () => goTo(`#${contents.selectedIndex + 1}`));
addEventListener("hashchange", () => goTo(location.hash));

contents.selectedIndex = -1;
goTo(location.hash || recall());
