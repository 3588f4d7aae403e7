// The interface in the languages that Paperstage ships besides English. All are model-translated.
export const BUILT_IN: Record<string, Record<string, string>> = {};
