#pragma once

#include "core/exchange/PaintJob.h"
#include "widgets/document/Session.h"

namespace raptor {

struct PaintSubject {
    QString name;
    PaintJob job;
};

/// Binds Edit in Paint Program, Copy Picture and Paste Picture for whatever `subject` gives.
void bindPainting(Session& session, QWidget* owner, const std::function<PaintSubject()>& subject,
                  const Actions::Condition& enabled);

/// Asks which program to paint in, and keeps the answer. False if the user cancels.
bool choosePaintProgram(const Services& services);

} // namespace raptor
