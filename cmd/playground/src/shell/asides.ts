import type { ComponentType } from "preact";

/** What stands beside the answers. Each decides for itself when it has something to say. */
export const asides: ComponentType[] = [];
