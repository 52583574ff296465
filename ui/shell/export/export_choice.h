#pragma once

#include "core/formats/formats.h"

namespace tw {

/// What an export of one document is told: by the dialog, or by the last export.
struct ExportChoice {
    const ExportFormat *format = nullptr;
    QString target;             ///< Empty if there is none yet.
    Json keys = Json::object(); ///< By ExportOption::key, as a project's target has them.

    /// Fails, naming the field, for a value that an option refuses.
    [[nodiscard]] Result<ExportRequest> request() const;
};

/// The last export of a file. It has no target if there was none.
ExportChoice rememberedExport(const QString &path, const ExportFormats &formats);
void rememberExport(const QString &path, const ExportChoice &choice);

} // namespace tw
