export interface NoteLayout {
  type: string;
  /** How often it is drawn, against the others. */
  share: number;
  /** `{rule*4}` is two to four of a rule's sentences, and `{rule/4}` the same on lines of their own. */
  template: string;
  /** The chances that it is all in capitals, all in small letters, and read by a scanner. */
  capitals?: number;
  small?: number;
  scanned?: number;
}

export const LAYOUTS: NoteLayout[] = [
  {
    type: "discharge summary",
    share: 6,
    template:
      "{field/8}\n\n{section}:\n{opening*1} {history*4} {event*4}\n{section}: {social*3}\n{examination*3}\n\n{!section}\n{plan/4}\n{followUp*3}\n\n{signature/2}",
  },
  {
    type: "progress note",
    share: 8,
    template: "{section}\n{opening*1} {event*3} {history*3} {social*2}\n{examination/4}\n{plan/4}\n{signature/1}",
  },
  {
    type: "nursing note",
    share: 12,
    template: "{time} {shift*8} {event*2} {examination*2} {social*2} {plan*2} {signature/1}",
    capitals: 0.3,
    small: 0.35,
  },
  {
    type: "letter",
    share: 4,
    template:
      "{HOSPITAL}\n{ADDRESS}\n{DATE}\n\n{greeting/1}\n\n{opening*1} {history*3} {event*2} {social*2} {followUp*2}\n\n{signature/1}",
  },
  { type: "portal message", share: 9, template: "{greeting/1}[ |\n]{message*6}[ |\n]{farewell/1}", small: 0.3 },
  { type: "phone note", share: 5, template: "[{DATE} {time} |]{call*4} {plan*2} {followUp*2}", small: 0.25 },
  { type: "questions", share: 9, template: "{question/8}", capitals: 0, small: 0.15 },
  {
    type: "pathology report",
    share: 12,
    template: "{field/4}\n{diagnosis/12}\n{description*12} [{consultation*2}|]\n[{signature/1}|]",
    capitals: 0.3,
    small: 0,
    scanned: 0.5,
  },
  { type: "laboratory report", share: 2, template: "{field/6}\n\n{result/8}" },
  { type: "form", share: 5, template: "{field/10}\n{field}[   |\t| {bar} |, ]{field}[   |\t| ]{field}" },
  { type: "everyday sentences", share: 14, template: "{talk/8}\n{request/4}\n{biography/4}" },
];
