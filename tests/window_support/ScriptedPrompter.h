#pragma once

#include "widgets/kit/Prompter.h"

namespace raptor::test {

/// Gives prepared replies, and keeps what it was told.
class ScriptedPrompter : public Prompter {
public:
    /// In turn: a button's text, part of a list's entry, a typed text, or paths with a line each. Without one, the
    /// question is cancelled and goes into `errors`.
    QStringList replies;
    /// "Title: text" of each question and message.
    QStringList heard;
    QStringList errors;

    int ask(const Question& question) override;
    void showError(const QString& title, const QString& message) override { errors << title + ": " + message; }
    void inform(const QString& title, const QString& message) override { heard << title + ": " + message; }
    std::optional<QString> askText(const QString& title, const QString& label, const QString&) override {
        return reply(title, label);
    }
    std::optional<int> askItem(const QString& title, const QString& label, const QStringList& items) override;
    QStringList filesToOpen(const QString& title, const QString& filter, bool) override {
        return reply(title, filter).value_or("").split(u'\n', Qt::SkipEmptyParts);
    }
    QString fileToSave(const QString& title, const QString& name, const QString&) override {
        return reply(title, name).value_or("");
    }
    QString folder(const QString& title) override { return reply(title, {}).value_or(""); }

private:
    std::optional<QString> reply(const QString& title, const QString& text);
};

} // namespace raptor::test
