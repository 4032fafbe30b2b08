export type Direction = "up" | "down" | "left" | "right";
export type Key = Direction | "ok" | "next" | "back" | "peek" | "hint";

/** 0 is the stick and 1 the direction buttons. */
export type Player = 0 | 1;

/**
 * When a direction counts: menus act `on-release`, play acts `on-press`, and `repeating` also goes on
 * while it is held. The other keys always count on release.
 */
export type Steering = "on-release" | "on-press" | "repeating";

export function isDirection(key: Key): key is Direction {
  return key === "up" || key === "down" || key === "left" || key === "right";
}
