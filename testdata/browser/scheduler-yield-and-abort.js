// Probes that a yield resumes ahead of tasks of its priority, and that an abort cancels a task.
const controller = new AbortController();
scheduler.postTask(async () => {
  console.log('first half');
  await scheduler.yield();
  console.log('second half');
});
scheduler.postTask(() => console.log('next task'));
scheduler.postTask(() => console.log('never'), { signal: controller.signal }).catch((error) => console.log(error.name));
controller.abort();
