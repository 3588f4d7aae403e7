import { defineCommand, type ScreenPart } from "../command.ts";

export const commands = [defineCommand({ name: "credits", holds: true })];

export const parts = (): ScreenPart[] => [];
