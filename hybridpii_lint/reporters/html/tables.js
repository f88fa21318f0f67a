"use strict";

const ROWS_AT_FIRST = 50;
const collator = new Intl.Collator("en", { numeric: true });

// Lets a section's table be sorted by its headers and filtered by words, all of which a row must hold.
function enhance(table) {
  const section = table.closest("section");
  const filter = section.querySelector("input");
  const count = section.querySelector("output");
  const toggle = section.querySelector(".controls button");
  const body = table.tBodies[0];
  const headers = [...table.tHead.rows[0].cells];
  const rows = [...body.rows].map((element) => {
    const cells = [...element.cells].map((cell) => cell.textContent);
    return { element, cells, text: cells.join(" ").toLowerCase() };
  });

  function describe() {
    const matching = body.rows.length;
    count.value = `${matching.toLocaleString("en")} of ${rows.length.toLocaleString("en")} rows match`;
    toggle.hidden = matching <= ROWS_AT_FIRST;
    toggle.textContent = body.classList.contains("all") ? `Show the first ${ROWS_AT_FIRST}` : "Show all";
  }

  function draw() {
    const words = filter.value.toLowerCase().split(/\s+/);
    const matching = document.createDocumentFragment();
    body.replaceChildren();
    for (const row of rows) {
      if (words.every((word) => row.text.includes(word))) matching.append(row.element);
    }
    body.append(matching);
    describe();
  }

  function sortBy(header) {
    const isNumber = header.classList.contains("number");
    const descends = header.ariaSort ? header.ariaSort === "ascending" : isNumber;
    const key = (row) => row.cells[header.cellIndex];
    const number = (row) => Number(key(row).replace(/\D/g, ""));
    const compare = isNumber ? (a, b) => number(a) - number(b) : (a, b) => collator.compare(key(a), key(b));
    rows.sort(descends ? (a, b) => compare(b, a) : compare);
    for (const other of headers) other.removeAttribute("aria-sort");
    header.ariaSort = descends ? "descending" : "ascending";
    draw();
  }

  filter.addEventListener("input", draw);
  toggle.addEventListener("click", () => {
    body.classList.toggle("all");
    describe();
  });
  for (const header of headers) header.addEventListener("click", () => sortBy(header));
  describe();
}

document.querySelectorAll("table.listing").forEach(enhance);
