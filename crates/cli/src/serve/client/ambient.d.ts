/** The text of overlay.css. */
declare const OVERLAY_STYLES: string;
