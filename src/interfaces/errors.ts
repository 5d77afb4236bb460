/** Throw this from a command or a click to refuse it. The player sees the message, and nothing changes. */
export class IllegalMove extends Error {}

/** A plugin was declared wrongly, or its code threw. The message names the plugin. */
export class PluginError extends Error {}
