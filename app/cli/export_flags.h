#pragma once

#include "app/cli/command.h"
#include "core/project/plan/plan.h"

namespace tw::cli {

/// The flags that `level`, `board` and `tile` take from the tables of formats and options.
class ExportFlags {
public:
    /// The object must stay where it is from here on.
    void addOptionsTo(Command &command, ExportSubject subject);
    void addFormatTo(Command &command, ExportSubject subject);

    /// Settles the format, by --format or the target, and the rest of the order. Returns the mistake in usage, if any.
    QString complete(ExportSubject subject);
    /// The order with caches of its own, since a watched command must not draw with what it found last time.
    [[nodiscard]] ExportOrder freshOrder() const;

    ExportOrder order;
    BatchOptions batch;
    QString format;

private:
    void set(const ExportOption &row, const Json &value);

    QStringList m_given; ///< Keys.
};

} // namespace tw::cli
