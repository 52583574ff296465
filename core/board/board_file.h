#pragma once

#include "core/board/board.h"

namespace tw {

/// The newest. A file that uses nothing of it is still written as version 1.
constexpr int boardVersion = 2;

bool isBoardFile(const QString &path);
/// `NAME.board.json` for any file `NAME.ext`, in its folder.
QString boardFileBeside(const QString &path);

/// `file` becomes Board::path, and the stored paths are relative to it.
Result<Board> parseBoard(const QString &text, const QString &file, Diagnostics &warnings);
/// Reads a board file. Any other file is taken as the point map of a board with default options.
Result<Board> readBoard(const QString &path, Diagnostics &warnings);

/// The file's content, with paths relative to `target`, or absolute if that is empty.
QByteArray boardFileText(const Board &board, const QString &target);

} // namespace tw
