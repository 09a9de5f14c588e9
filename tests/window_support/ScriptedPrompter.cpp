#include "tests/window_support/ScriptedPrompter.h"

namespace raptor::test {

std::optional<QString> ScriptedPrompter::reply(const QString& title, const QString& text) {
    heard << title + ": " + text;
    if (replies.isEmpty()) {
        errors << "Unexpected question: " + heard.back();
        return std::nullopt;
    }
    return replies.takeFirst();
}

int ScriptedPrompter::ask(const Question& question) {
    return askItem(question.title, question.text, question.answers)
        .value_or(static_cast<int>(question.answers.size()) - 1);
}

std::optional<int> ScriptedPrompter::askItem(const QString& title, const QString& label, const QStringList& items) {
    const std::optional<QString> wanted = reply(title, label);
    for (int index = 0; wanted && index < items.size(); ++index) {
        if (items[index].contains(*wanted)) {
            return index;
        }
    }
    if (wanted) {
        errors << *wanted + " is not among " + items.join(", ");
    }
    return std::nullopt;
}

} // namespace raptor::test
