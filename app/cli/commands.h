#pragma once

#include "app/cli/command.h"

namespace tw::cli {

/// Each is defined in the file of its name.
Command levelCommand(CLI::App &program);
Command legendCommand(CLI::App &program);
Command importCommand(CLI::App &program);
Command learnCommand(CLI::App &program);
Command playCommand(CLI::App &program);
Command boardCommand(CLI::App &program);
Command tileCommand(CLI::App &program);
Command renameCommand(CLI::App &program);
Command runCommand(CLI::App &program);
Command checkCommand(CLI::App &program);
Command initCommand(CLI::App &program);
Command buildCommand(CLI::App &program);
Command findCommand(CLI::App &program);
Command recolorCommand(CLI::App &program);
Command mergeCommand(CLI::App &program);

} // namespace tw::cli
