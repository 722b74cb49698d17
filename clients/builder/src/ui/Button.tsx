import { Icon, type IconName } from "./Icon";

interface Props {
  label: string;
  /** What it acts on, for those who can't see what it stands beside. */
  of?: string;
  icon?: IconName;
  /** `bare` shows only the icon; `tool` drops its words where there is no room for them. */
  look?: "plain" | "primary" | "bare" | "tool";
  disabled?: boolean;
  expanded?: boolean;
  /** Without this, the button submits its form. */
  onClick?: (event: MouseEvent) => unknown;
}

export function Button({ label, of, icon, look = "plain", disabled, expanded, onClick }: Props) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look}`}
      title={look === "bare" || look === "tool" ? label : undefined}
      // Unlike `disabled`, this leaves the keyboard's focus where it is.
      aria-disabled={disabled}
      aria-expanded={expanded}
      onClick={(event) => (disabled ? event.preventDefault() : onClick?.(event))}
    >
      {icon && <Icon name={icon} />}
      <span class={look === "bare" ? "unseen" : undefined}>{label}</span>
      {of && <span class="unseen"> {of}</span>}
    </button>
  );
}
