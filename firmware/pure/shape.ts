// Descriptions of what a value from outside must look like. Fields that a shape does not name are allowed.

import { isRecord, isWhole } from "./json.ts";

export type Shape = (value: unknown) => boolean;

export function whole(least: number, most: number): Shape {
  return (value) => isWhole(value, least, most);
}

export function oneOf(options: readonly unknown[]): Shape {
  return (value) => options.includes(value);
}

/** Printable ASCII, which is what the fonts hold. */
export function printable(least: number, most: number): Shape {
  return (value) =>
    typeof value === "string" && value.length >= least && value.length <= most && isPrintable(value);
}

export function orNull(shape: Shape): Shape {
  return (value) => value === null || shape(value);
}

export function optional(shape: Shape): Shape {
  return (value) => value === undefined || shape(value);
}

export function list(item: Shape, least: number, most: number): Shape {
  return (value) =>
    Array.isArray(value) && value.length >= least && value.length <= most && value.every(item);
}

export function tuple(...items: Shape[]): Shape {
  return (value) =>
    Array.isArray(value) && value.length === items.length && items.every((item, index) => item(value[index]));
}

export function record(fields: Readonly<Record<string, Shape>>): Shape {
  const names = Object.keys(fields);
  return (value) => isRecord(value) && names.every((name) => fields[name](value[name]));
}

/** A record that holds nothing but some of these fields. */
export function someOf(fields: Readonly<Record<string, Shape>>): Shape {
  return (value) =>
    isRecord(value) && Object.keys(value).every((name) => owns(fields, name) && fields[name](value[name]));
}

/** One of several records, told apart by the field `tag`. */
export function tagged(tag: string, variants: Readonly<Record<string, Shape>>): Shape {
  return (value) => {
    const name = isRecord(value) ? value[tag] : null;
    return typeof name === "string" && owns(variants, name) && variants[name](value);
  };
}

function owns(object: object, name: string): boolean {
  return Object.prototype.hasOwnProperty.call(object, name);
}

function isPrintable(text: string): boolean {
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code < 0x20 || code > 0x7e) return false;
  }
  return true;
}
