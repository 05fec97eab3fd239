// For the build alone: pages arrive drawn for the default seed, so that they read without JavaScript.
import { kitOf } from "../../lib/lessons/kits.ts";
import { LESSONS, type Lesson } from "../../lib/lessons/outline.ts";
import type { Kit } from "../../lib/lessons/question.ts";
import { Tutor } from "../../lib/lessons/tutor.ts";

export const tutor = new Tutor();

interface Home {
  lesson: Lesson;
  kit: Kit;
}

export function allKits(): Promise<Home[]> {
  return Promise.all(LESSONS.map(async (lesson) => ({ lesson, kit: await kitOf(lesson.id) })));
}

export async function homeOf(id: string, ...kinds: (keyof Kit)[]): Promise<Home> {
  const home = (await allKits()).find(({ kit }) => kinds.some((kind) => id in kit[kind]));
  if (!home) throw new Error(`No lesson has "${id}" among its ${kinds.join(" or ")}.`);
  return home;
}
