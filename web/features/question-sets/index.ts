export { AnswerInput, answerFieldId } from "./AnswerInput.tsx";
export { AnswerView } from "./AnswerView.tsx";
export { QuestionLabel } from "./QuestionLabel.tsx";
