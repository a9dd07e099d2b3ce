import { createHost } from "grimoire-engine";

const [record] = document.getElementsByTagName("textarea");
const [button] = document.getElementsByTagName("button");
const [output] = document.getElementsByTagName("output");

/** @param {import("grimoire-engine").Report} report */
function describe(report) {
  const verdict = report.verdict === "valid"
    ? `valid: ${report.result?.text ?? "not finished"}`
    : `${report.verdict} at line ${report.line}: ${report.message}`;
  return [verdict, ...(report.explanation ?? []), ...(report.notes ?? [])].join("\n");
}

try {
  const host = await createHost();
  button.onclick = () => {
    output.textContent = host.validate(record.value).map(describe).join("\n\n");
  };
  button.disabled = false;
  output.textContent = "";
} catch (error) {
  output.textContent = `The engine could not be loaded: ${error}`;
}
