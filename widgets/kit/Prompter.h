#pragma once

#include <QStringList>

#include <optional>

namespace raptor {

struct Question {
    QString title;
    QString text;
    /// The first is the default. The last is also what Esc gives, so it must be the harmless one.
    QStringList answers;
    QString details;
    /// Enter then gives the last answer too.
    bool isRisky = false;
    /// Nothing is wrong, so it gets no warning sign.
    bool isOffer = false;
};

/// Every blocking question to the user goes through here, so that tests can answer. All text is shown as plain text.
class Prompter {
public:
    virtual ~Prompter() = default;

    /// The index of the answer.
    virtual int ask(const Question& question) = 0;
    virtual void showError(const QString& title, const QString& message) = 0;
    virtual void inform(const QString& title, const QString& message) = 0;

    /// These give nothing when the user cancels.
    virtual std::optional<QString> askText(const QString& title, const QString& label, const QString& text) = 0;
    virtual std::optional<int> askItem(const QString& title, const QString& label, const QStringList& items) = 0;
    virtual QStringList filesToOpen(const QString& title, const QString& filter, bool several) = 0;
    /// The name that comes back has the extension of the chosen filter unless the user typed one.
    virtual QString fileToSave(const QString& title, const QString& name, const QString& filter) = 0;
    virtual QString folder(const QString& title) = 0;

    QString fileToOpen(const QString& title, const QString& filter) {
        return filesToOpen(title, filter, false).value(0);
    }
};

} // namespace raptor
