import type { ComponentType } from "preact";
import { ConflictAside } from "../explain/ConflictAside.tsx";
import { WhyAside } from "../explain/WhyAside.tsx";

/** What stands beside the answers. Each decides for itself when it has something to say. */
export const asides: ComponentType[] = [WhyAside, ConflictAside];
