import type { TableKind } from "../tables/kinds";
import LessonEnding from "./lessons/LessonEnding.svelte";
import LessonTools from "./lessons/LessonTools.svelte";

export const LESSON: TableKind = {
  purpose: () => "A lesson",
  compassNames: true,
  guide: ({ coach }) => (coach?.lesson ? { label: "The lesson", ...coach.lesson } : null),
  Tools: LessonTools,
  Ending: LessonEnding,
};
