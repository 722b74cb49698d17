import { counted } from "../model/words";
import { useWorkshop } from "../state/workshop";
import { Icon } from "../ui/Icon";

export function Verdict() {
  const { build, result } = useWorkshop();
  const isLegal = !build.error.value && result?.legal;
  const text = build.error.value
    ? "Not built"
    : result && (isLegal ? "Legal" : counted(result.violations.length, "violation"));
  return (
    <span class={`verdict ${isLegal ? "legal" : "illegal"}`} role="status">
      {text && <Icon name={isLegal ? "check" : "warning"} />}
      {text}
    </span>
  );
}
