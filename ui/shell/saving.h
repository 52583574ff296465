#pragma once

#include "ui/document/document.h"

class QWidget;

namespace tw {

/// These may ask questions. They return false after a cancel, or after a failure, which the document's bar explains.

/// Saves the document, and its modified or untitled companions, and the documents that share an edit with them: all or
/// none.
bool saveDocument(QWidget *window, Document &document);
bool saveDocumentAs(QWidget *window, Document &document);
bool saveCompanions(QWidget *window, Document &document);
/// All that an export saves: a legend that has no file yet.
void saveProposedLegend(QWidget *window, Document &document);

QStringList fileFilters(const std::vector<FileType> &types);

} // namespace tw
