// Finds the zone and the owner of a place, by its path.

/** The zone that holds a place: "red.items" for "red.items.2". @param {View} view */
export const zoneAt = (view, place = "") => view.zones.find(({ path }) => place === path || place.startsWith(`${path}.`));

/** The zone in which a value lies. @param {View} view @param {Value} value */
export const zoneOf = (view, value) => zoneAt(view, value.piece?.place ?? (value.type === "place" ? value.id : ""));

/** The player whose piece or place a value is, if it is anybody's. @param {View} view @param {Value} value */
export const ownerOf = (view, value) => zoneOf(view, value)?.owner ?? value.piece?.owner;
