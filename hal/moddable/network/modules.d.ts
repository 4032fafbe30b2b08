// The typings to be had are older than the SDK. sdk.ts describes what these modules export.

declare module "embedded:io/socket/listener";
declare module "embedded:io/socket/tcp";
declare module "embedded:io/socket/udp";
declare module "embedded:network/http/server";
declare module "embedded:network/http/server/options/websocket";
declare module "embedded:network/websocket/client";
declare module "net";
declare module "text/decoder";
declare module "text/encoder";
declare module "wifi";
