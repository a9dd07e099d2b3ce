/** The zone in which a value lies: "red.items" for "red.items.2". @param {View} view @param {Value} value */
export function zoneOf(view, value) {
  const place = value.piece?.place ?? (value.type === "place" ? value.id : "") ?? "";
  return view.zones.find((zone) => place === zone.path || place.startsWith(`${zone.path}.`));
}

/** The player whose piece or place a value is, if it is anybody's. @param {View} view @param {Value} value */
export const ownerOf = (view, value) => zoneOf(view, value)?.owner ?? value.piece?.owner;
