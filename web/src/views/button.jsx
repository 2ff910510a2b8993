/** @import { ButtonHTMLAttributes } from "preact" */
/** @import { KnownAction } from "../state/store.js" */
import { perform } from "../state/store.js";
import { Icon } from "./icon.jsx";

/** @param {ButtonHTMLAttributes<HTMLButtonElement> & {icon?: string, label?: string, action?: KnownAction}} props */
export const Button = ({ icon, label, action, children, ...attributes }) => (
  <button type="button" onClick={action && (() => perform(action))} {...attributes}>
    {icon && <Icon name={icon} />}
    {icon && label ? <span>{label}</span> : (label ?? children)}
  </button>
);
