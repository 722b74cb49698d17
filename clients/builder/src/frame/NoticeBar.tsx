import { notice } from "../state/notice";
import { Button } from "../ui/Button";

export function NoticeBar() {
  const shown = notice.value;
  const dismiss = () => (notice.value = undefined);
  return (
    <div class="notices" aria-live="polite">
      {shown && (
        <p class={shown.isError ? "notice error" : "notice"}>
          <span>{shown.text}</span>
          {shown.isError && <Button label="Dismiss" icon="close" look="bare" onClick={dismiss} />}
        </p>
      )}
    </div>
  );
}
