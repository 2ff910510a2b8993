/** @import { ButtonHTMLAttributes } from "preact" */
import { Icon } from "./icon.jsx";

/** @param {ButtonHTMLAttributes<HTMLButtonElement> & {icon?: string}} props With an icon, its label stands under that. */
export const Button = ({ icon, children, ...attributes }) => (
  <button type="button" {...attributes}>
    {icon && <Icon name={icon} />}
    {icon && children ? <span>{children}</span> : children}
  </button>
);
