// Whatever is wrong on the screen, and a point at which a finger hits each control.
() => {
    const faults = [], controls = [], all = (query) => [...document.querySelectorAll(query)];
    const inside = (box, outer) => box.left >= outer.left - 1 && box.top >= outer.top - 1
        && box.right <= outer.right + 1 && box.bottom <= outer.bottom + 1;
    const felt = document.querySelector("main").getBoundingClientRect();
    if (!inside(felt, new DOMRect(0, 0, innerWidth, innerHeight))) faults.push("the table is off screen");
    for (const node of all("#hand .card, #actions button, #seating button, #status, .seat"))
        if (!inside(node.getBoundingClientRect(), felt)) faults.push(`${node.textContent} is off the table`);
    for (const node of all("#tally, #late, #latest:not(.rules)"))
        if (node.scrollWidth > node.clientWidth) faults.push(`${node.textContent} is cut off`);
    const level = document.querySelector("#level"), width = level.offsetWidth;
    level.style.flex = "none";
    if (level.offsetWidth > width) faults.push("the level is cut off");
    level.style.flex = "";
    const buttons = all("#actions button, #seating button").map((node) => [node, node.getBoundingClientRect()]);
    for (const [node, box] of buttons)
        if (buttons.some(([other, to]) => other !== node && box.left < to.right && to.left < box.right && box.top < to.bottom && to.top < box.bottom))
            faults.push(`${node.textContent} overlaps another button`);
    for (const node of all("#hand .transfers")) {
        const {left, top} = node.getBoundingClientRect();
        for (const corner of all("#hand .card b")) {
            const box = corner.getBoundingClientRect();
            if (box.top < top - 8 && box.bottom > top - 7 && box.left < left + 22 && box.right > left + 2)
                faults.push(`a badge covers ${corner.textContent}`);
        }
    }
    for (const node of all("#pairs .pair"))
        if (!inside(node.getBoundingClientRect(), node.parentElement.getBoundingClientRect()) || node.offsetWidth < 44)
            faults.push(`the pair ${node.textContent} does not fit`);
    for (const node of all("#pairs .card"))
        if (document.querySelector(`#hand [data-card="${node.dataset.card}"]`))
            faults.push(`${node.dataset.card} is both on the table and in the hand`);
    for (const node of all("#hand .card, #actions button, header > :is(a, button, select)")) {
        const box = node.getBoundingClientRect(), card = node.matches(".card");
        if (!box.width) continue;
        // A square of 24 pixels must be free to hit: for a card, the one over its corner.
        const x = card ? box.left + 16 : box.left + box.width / 2, y = card ? box.top + 14 : box.top + box.height / 2;
        const square = [[-12, -10], [12, -10], [-12, 10], [12, 10]];
        if (!square.every(([dx, dy]) => node.contains(document.elementFromPoint(x + dx, y + dy))))
            faults.push(`${node.textContent} cannot be hit`);
        if (node.scrollWidth > node.clientWidth + 2) faults.push(`${node.textContent} overflows`);
        if (!node.disabled && !node.closest("header"))
            controls.push({x, y, card, key: node.dataset.key, chosen: node.matches(".chosen"), swaps: node.matches("#swap *")});
    }
    return {faults, controls, view: table.view};
}
