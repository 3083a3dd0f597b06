import type { JSX } from "preact";

import { Icon, type IconName } from "./icons";

interface Props {
  label: string;
  /** The button's name in full, if the label leans on its icon. */
  title?: string;
  icon?: IconName;
  /** The key that does the same. */
  shortcut?: string;
  /** A bare button shows only its icon. */
  look?: "main" | "bare" | "tool";
  pressed?: boolean;
  /** A disabled button can still have the focus, so that a button may disable itself. */
  disabled?: boolean;
  /** Without it, the button submits its form. */
  onClick?: () => unknown;
}

export function Button(props: Props): JSX.Element {
  const { label, icon, shortcut, look, pressed, disabled, onClick } = props;
  const title = look === "bare" ? label : props.title;
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={look}
      title={title}
      aria-label={title}
      aria-keyshortcuts={shortcut}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={() => disabled === true || onClick?.()}
    >
      {icon && <Icon name={icon} />}
      {look !== "bare" && <span>{label}</span>}
      {shortcut && look !== "bare" && <kbd aria-hidden="true">{shortcut}</kbd>}
    </button>
  );
}

/** The names whose condition holds, as a class attribute. */
export function classes(conditions: Record<string, unknown>): string {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(" ");
}
