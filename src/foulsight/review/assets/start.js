// Choosing a video, and watching its analysis.

const POLL_MS = 400;
let copying = null;

function showWork(name, stage, share, left_s) {
  $("choosing").hidden = true;
  $("working").hidden = false;
  $("problem").textContent = "";
  $("name").textContent = name;
  $("stage").textContent = `${inWords(stage)}${share === null ? "…" : ` ${percent(share)}`}`;
  $("left").textContent = left_s ? `about ${clock(left_s + 1)} left` : "";
  $("advice").textContent = copying
    ? "Keep this tab open until the copy is made."
    : "It goes on if you close this tab.";
  if (share === null) $("progress").removeAttribute("value");
  else $("progress").value = share;
}

function showChoice(problem = "") {
  $("choosing").hidden = false;
  $("working").hidden = true;
  $("problem").textContent = problem;
  $("file").value = "";
}

async function follow(answer) {
  try {
    const job = await answer;
    if (job.state === "done") return location.reload();
    if (job.state === "running") {
      showWork(job.name, job.stage, job.share ?? null, job.left_s);
      return setTimeout(() => follow(ask("/api/job")), POLL_MS);
    }
    if (job.path) $("path").value = job.path;
    showChoice(job.state === "stopped" ? "Stopped. Press Analyse to go on from the last checkpoint." : job.problem);
  } catch (error) {
    showChoice(error.message);
  }
}

function choose(file) {
  if (!file || $("choosing").hidden) return;
  copying = sendVideo(file, null, (share) => showWork(file.name, "copying", share));
  showWork(file.name, "copying", 0);
  follow(copying.done.finally(() => (copying = null)));
}

$("file").onchange = () => choose($("file").files[0]);
$("typed").onsubmit = (event) => {
  event.preventDefault();
  follow(ask("/api/path", { path: $("path").value }));
};
for (const button of document.querySelectorAll("[data-path]"))
  button.onclick = () => follow(ask("/api/path", { path: button.dataset.path }));
$("stop").onclick = () => (copying ? copying.stop() : ask("/api/stop", {}).catch((error) => showChoice(error.message)));
for (const name of ["dragover", "dragleave", "drop"]) {
  addEventListener(name, (event) => {
    event.preventDefault();
    $("drop").classList.toggle("over", name === "dragover");
    if (name === "drop") choose(event.dataTransfer.files[0]);
  });
}
ask("/api/job").then((job) => job.state === "idle" || job.state === "done" || follow(job));
