import { useEffect, useRef, useState } from "preact/hooks";

import { exportDesign, type ExportedFile } from "../api/service";
import { download } from "../model/files";
import { useQuery } from "../state/query";
import { useWorkshop } from "../state/workshop";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/Failure";
import { Tabs } from "../ui/Tabs";

export function Export() {
  const { ruleset, design } = useWorkshop();
  const [format, setFormat] = useState("html");
  const query = useQuery<ExportedFile>();
  const frame = useRef<HTMLIFrameElement>(null);
  useEffect(() => void query.ask(exportDesign(ruleset, format, design)), [format, design]);
  const file = query.error.value ? undefined : query.reply.value;
  const isReady = !!file && !query.isPending.value;

  return (
    <Dialog title="Export">
      <div class="export-bar">
        <Tabs
          label="Format"
          options={ruleset.exports.map(({ format, title }) => [format, title])}
          chosen={format}
          onChoose={setFormat}
        />
        <Button
          label="Print"
          icon="print"
          disabled={!isReady}
          onClick={() => (frame.current?.contentWindow ?? window).print()}
        />
        <Button
          label="Download"
          icon="download"
          look="primary"
          disabled={!isReady}
          onClick={() => file && download(file)}
        />
      </div>
      <Failure error={query.error.value} />
      {file?.mediaType.startsWith("text/html") ? (
        <iframe
          ref={frame}
          class="preview"
          title="Preview"
          // No scripts. The rest lets this page print it.
          sandbox="allow-same-origin allow-modals"
          srcdoc={file.text}
        />
      ) : (
        <pre class="preview" role="region" aria-label="Preview" tabIndex={0}>
          {file?.text}
        </pre>
      )}
    </Dialog>
  );
}
