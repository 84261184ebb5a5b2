#include "cli/cli.h"

#include <cerrno>
#include <cstring>
#include <new>

#include "cli/commands/commands.h"
#include "cli/help.h"
#include "cli/io/diagnostics.h"
#include "cli/options.h"

namespace tickorder::cli {
namespace {

Status dispatch(const Options& options, Io& io) {
  if (options.color != ColorChoice::Auto) io.out.color = io.err.color = options.color == ColorChoice::Always;
  if (options.help) {
    print_help(io.out, options.command);
  } else if (options.version) {
    print_version(io.out);
  } else {
    return options.command->run(options, io);
  }
  return Status::Answered;
}

Status answer_or_report(std::span<const std::string> arguments, Io& io) {
  try {
    return dispatch(parse_options(arguments), io);
  } catch (const Diagnostic& diagnostic) {
    return report(io.err, diagnostic);
  } catch (const std::bad_alloc&) {
    return report(io.err, {Diagnostic::Kind::Limit, "out of memory"});
  }
}

Status report_failed_write(Writer& err, int error) {
  // Whoever closed the pipe has read all that they want. Unless SIGPIPE is ignored, it has ended us already.
  if (error == EPIPE) return Status::BadInput;
  try {
    report(err, {Diagnostic::Kind::Usage, fmt::format("cannot write the output: {}", std::strerror(error))});
    err.flush();
    return Status::BadInput;
  } catch (const WriteFailure&) {
    return Status::BadInput;
  }
}

}  // namespace

Status execute(std::span<const std::string> arguments, Io& io) {
  try {
    Status status = answer_or_report(arguments, io);
    io.err.clear_progress();
    io.out.flush();
    io.err.flush();
    return status;
  } catch (const WriteFailure& failure) {
    return report_failed_write(io.err, failure.error);
  }
}

}  // namespace tickorder::cli
