// One student with one task, for the stories that begin there.

export const ARTICLE = { exercise: "wari-fast-displacement", preset: "article" };

/** `open(person)` gives the task's page on one more device. `own` is the student's REST API. */
export async function setTask(site, item, terms = {}) {
  const token = await site.addUser("marta");
  const api = (...request) => site.api(token, ...request);
  const { id } = await api("POST", "/classes", { name: "5B", time_zone: "UTC" });
  const { students } = await api("POST", `/classes/${id}/roster`, { names: ["Ana Gil"] });
  const code = students[0].login_code;
  const work = await api("POST", `/classes/${id}/assignments`, { title: "Sowing", items: [item], ...terms });
  const session = await site.api(null, "POST", "/sessions", { login_code: code });
  const own = (...request) => site.api(session.token, ...request);
  const [task] = (await own("GET", `/assignments/${work.id}/tasks`)).items;
  const path = `/tasks/${task.id}`;
  const draft = async () => (await own("GET", `${path}/draft`)).answer;

  return {
    api,
    own,
    code,
    path,
    draft,
    async open(person) {
      const tab = await site.tab(person);
      await tab.goto(`sign-in?code=${code}&next=${path}`);
      return tab;
    },
    edit: (fields) => api("PATCH", `/assignments/${work.id}`, fields),
    sent: async () => (await own("GET", `${path}/submissions`)).items,
    async saved(answer) {
      for (let tries = 0; (await draft()) !== answer; tries++) {
        if (tries === 300) throw new Error(`the draft is ${await draft()}, not ${answer}`);
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
    },
  };
}
