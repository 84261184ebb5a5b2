#pragma once

#include <cstdint>

namespace tickorder::analyzer {

// Every opcode, declared once. `a`, `b` and `c` are an Instruction's operands, and are registers unless described.
// A jump's distance is always in `c`, as is an index into Code::names or Code::literals.
//
//   HOT      The interpreter's loop has code for it.
//   PAIRED   The same, with a twin whose name ends in Int and whose last operand is an integer, not a register.
//   COLD     The loop calls the function named second, and goes on to the next instruction.
// clang-format off
#define TICKORDER_OPCODES(HOT, PAIRED, COLD)                                                                           \
  HOT(Move)                                    /* a = b */                                                             \
  HOT(LoadInt)                                 /* a = the integer b */                                                 \
  HOT(LoadReal)                                /* a = the double whose halves are b and c */                           \
  HOT(LoadBoolean)                             /* a = flag */                                                          \
  HOT(LoadUndefined)                                                                                                   \
  HOT(LoadNull)                                                                                                        \
  HOT(LoadEmpty)                               /* a = a hole, or the mark of an uninitialised variable */              \
  HOT(LoadLiteral)                             /* a = literal c, which is made once in each run */                     \
  COLD(NewRegExp, new_regexp)                  /* a = a new object for literal c */                                    \
  /* Variables */                                                                                                      \
  HOT(CheckInitialized)                        /* throws if a is empty */                                              \
  HOT(GetSlot)                                 /* a = slot c of environment b; flag allows it to be empty */           \
  HOT(SetSlot)                                                                                                         \
  HOT(GetOuter)                                /* the same, b steps out from the running closure's environment */      \
  HOT(SetOuter)                                                                                                        \
  HOT(GetGlobal)                               /* a = global name c; flag allows it to be undeclared */                \
  HOT(SetGlobal)                                                                                                       \
  COLD(NewEnvironment, new_environment)        /* a = c slots inside environment b */                                  \
  COLD(CopyEnvironment, copy_environment)      /* a = a copy of a, for the next round of a loop */                     \
  COLD(EmptySlots, empty_slots)                /* marks the first c slots of a as uninitialised */                     \
  COLD(DeclareGlobals, declare_globals)        /* declares what the script's top level declares */                     \
  COLD(InitializeGlobal, initialize_global)    /* global name c starts as a */                                         \
  COLD(DeleteGlobal, delete_global)            /* a = delete of global name c */                                       \
  COLD(SearchWith, search_with)                /* a = b, if `with (b)` supplies name c */                              \
  COLD(Fail, fail)                             /* throws the Failure in flag */                                        \
  /* Operators: a = b op c */                                                                                          \
  PAIRED(Add) PAIRED(Subtract) PAIRED(Multiply) PAIRED(Divide) PAIRED(Remainder)                                       \
  PAIRED(BitAnd) PAIRED(BitOr) PAIRED(BitXor) PAIRED(ShiftLeft) PAIRED(ShiftRight) PAIRED(ShiftRightUnsigned)          \
  COLD(Exponent, exponent)                                                                                             \
  COLD(In, has_in)                                                                                                     \
  COLD(Instanceof, is_instance)                                                                                        \
  HOT(Increment)                               /* a = b + the integer c, as ++ and -- do it */                         \
  HOT(ToNumeric)                               /* this and the rest: a = op b */                                       \
  COLD(ToNumber, unary_plus)                                                                                           \
  COLD(Negate, negate)                                                                                                 \
  COLD(BitNot, bit_not)                                                                                                \
  COLD(Typeof, type_name)                                                                                              \
  COLD(ToKey, convert_to_key)                                                                                          \
  COLD(ToObject, convert_to_object)                                                                                    \
  COLD(AppendText, append_text)                /* a += b, as a template does it */                                     \
  /* Jumps, taken when the test of a, or of a and b, comes out as flag */                                              \
  HOT(Jump) HOT(JumpTruthy) HOT(JumpNullish) HOT(JumpUndefined) HOT(JumpEqual)                                         \
  PAIRED(JumpStrictEqual) PAIRED(JumpLess) PAIRED(JumpLessEqual) PAIRED(JumpGreater) PAIRED(JumpGreaterEqual)          \
  HOT(Gosub)                                   /* runs a `finally`, noting in a where to come back to */               \
  HOT(Retsub)                                                                                                          \
  COLD(Throw, throw_value)                     /* flag: it was caught only to clean up, so its site stands */          \
  /* Properties */                                                                                                     \
  HOT(GetNamed)                                /* a = b.(name c) */                                                    \
  HOT(GetMethod)                               /* the same, and a + 1 = b */                                           \
  HOT(SetNamed)                                /* b.(name c) = a; flag: b is the object of a `with` */                 \
  HOT(GetLength)                               /* GetNamed, where the name is `length` */                              \
  HOT(GetKeyed)                                /* a = b[c] */                                                          \
  HOT(SetKeyed)                                /* b[c] = a */                                                          \
  COLD(Delete, delete_keyed)                   /* a = delete b[c] */                                                   \
  COLD(GetPrivate, get_private)                /* a = b.#c */                                                          \
  COLD(SetPrivate, set_private)                                                                                        \
  COLD(HasPrivate, has_private)                                                                                        \
  COLD(GetPrototype, get_prototype)            /* a = the prototype of b */                                            \
  COLD(GetSuper, get_super)                    /* a = b[c], with b + 1 as the receiver */                              \
  COLD(SetSuper, set_super)                                                                                            \
  COLD(CheckDestructurable, check_destructurable) /* a, which came from literal c, is not null or undefined */         \
  /* Literals and classes */                                                                                           \
  COLD(NewObject, new_object)                  /* a = {}, with room for b properties */                                \
  HOT(DefineNamed)                             /* gives the new object b the property (name c) = a */                  \
  COLD(DefineKeyed, define_keyed)              /* gives b the property c = a; flag holds Definition bits */            \
  COLD(SetPrototype, set_prototype)            /* `__proto__: b` in the new object a */                                \
  COLD(CopyProperties, copy_properties)        /* spreads b into a, without the keys in array c, if there is one */    \
  COLD(NewArray, new_array)                    /* a = [the c registers from b] */                                      \
  COLD(Append, append)                         /* pushes b on the new array a */                                       \
  COLD(AppendAll, append_all)                  /* pushes all that is left in iterator b */                             \
  COLD(NewClosure, new_closure)                /* a = function c of the program, in environment b */                   \
  COLD(SetHomeObject, set_home_object)         /* `super` in closure a starts from b */                                \
  COLD(NameFunction, name_function)            /* names closure a after key b; flag holds Definition bits */           \
  COLD(NewPrivateName, new_private_name)       /* a = a fresh #name, spelled as literal c */                           \
  COLD(NewClass, new_class)                    /* closure a extends b, if there is one; a + 1 = its prototype */       \
  COLD(AddClassElement, add_class_element)     /* class b gets the field or private method c = a; flag as above */     \
  COLD(InitializeElements, initialize_elements) /* gives a the elements of class b; flag: the static ones */           \
  /* Calls. The callee is in b, `this` or new.target in b + 1, and c arguments follow. flag holds CallForm bits */     \
  HOT(Call) HOT(New)                                                                                                   \
  HOT(Return)                                                                                                          \
  COLD(CoerceThis, coerce_this)                /* makes `this` an object, as sloppy code sees it */                    \
  COLD(GetNewTarget, get_new_target)                                                                                   \
  COLD(GetHomeObject, get_home_object)                                                                                 \
  COLD(MapArguments, map_arguments)            /* ties `arguments`, in a, to the parameters in environment b */        \
  COLD(CheckUnbound, check_unbound)            /* `this`, in a, has not been set by an earlier super() */              \
  COLD(DerivedResult, derived_result)          /* a = what `new` gives when a is returned and b is `this` */           \
  /* Iteration. An iterator takes two registers */                                                                     \
  COLD(GetIterator, open_iterator)             /* a = an iterator over b, for the Iteration in flag */                 \
  HOT(Step)                                    /* a = the next item of b, and jumps; or a = undefined at the end */    \
  COLD(CloseIterator, close_iterator)          /* flag: because of a throw, so ignore what goes wrong */               \
  COLD(CheckIteratorResult, check_iterator_result)                                                                     \
  COLD(ListKeys, list_keys)                    /* a = what `for (... in b)` visits */                                  \
  COLD(NextKey, next_key)                      /* a = the next key of b, or undefined */                               \
  /* Suspending. Only the first c registers are kept */                                                                \
  COLD(StartAsync, start_async)                /* a = the promise of this call */                                      \
  COLD(FinishAsync, finish_async)              /* resolves promise a with b; flag: rejects it */                       \
  HOT(Await)                                   /* a = await b */                                                       \
  HOT(StartGenerator)                                                                                                  \
  HOT(Yield)                                   /* yields b; then a = what is sent and a + 1 = the Resumption */        \
  COLD(TestQuirk, test_quirk)                  /* a = whether this runtime has the Quirk in flag */                    \
  /* `using` declarations */                                                                                           \
  COLD(NewResources, new_resources)                                                                                    \
  COLD(AddResource, add_resource)              /* resources a take b; flag: it is to be awaited */                     \
  COLD(NoteFailure, note_failure)              /* resources a will throw b once they are disposed of */                \
  COLD(Dispose, dispose)                       /* disposes of b; a + 1 = whether to await a and go on */               \
  /* Modules */                                                                                                        \
  COLD(ImportModule, import_module)            /* a = the namespace of the declaration in literal c */                 \
  COLD(CheckExport, check_export)              /* namespace a, from that declaration, has its name number b */         \
  COLD(ImportDynamically, import_dynamically)  /* a = import(b) */                                                     \
  COLD(ImportMeta, import_meta)                                                                                        \
  /* Loops that only pass time */                                                                                      \
  COLD(WatchLoop, watch_loop)                  /* a = a mark by which to tell that no other code has run since */      \
  COLD(TestQuiet, test_quiet)                  /* a = whether none has run since mark b */                             \
  COLD(Hang, hang)                                                                                                     \
  COLD(SkipRounds, skip_rounds)                /* advances those after a as counted loop c would; a = whether it did */\
  COLD(CountWaits, count_waits)                /* a = how often a busy-wait has moved the clock on */                  \
  COLD(Blur, blur)                             /* a = what a may be after skipped rounds, as the Blurring says */
// clang-format on

enum class Op : uint8_t {
#define TICKORDER_HOT(name) name,
#define TICKORDER_PAIRED(name) name, name##Int,
#define TICKORDER_COLD(name, function) name,
  TICKORDER_OPCODES(TICKORDER_HOT, TICKORDER_PAIRED, TICKORDER_COLD)
#undef TICKORDER_HOT
#undef TICKORDER_PAIRED
#undef TICKORDER_COLD
};

/// The twin of a PAIRED opcode.
constexpr Op with_int_operand(Op op) { return static_cast<Op>(static_cast<uint8_t>(op) + 1); }

using Register = int32_t;

/// As an environment, it means the running closure's.
inline constexpr Register kNoRegister = -1;
/// A frame begins where its caller laid out the call, so that no argument is copied.
inline constexpr Register kCalleeRegister = 0;
inline constexpr Register kThisRegister = 1;
inline constexpr Register kFirstArgument = 2;

struct Instruction {
  Op op;
  uint8_t flag = 0;
  int32_t a = 0;
  int32_t b = 0;
  int32_t c = 0;
};

enum CallForm : uint8_t {
  kHasReceiver = 1,  ///< Otherwise `this` is undefined, or new.target is the callee.
  kSpreads = 2,      ///< The one argument is an array of the real ones.
};

enum Definition : uint8_t {
  kGetter = 1,
  kSetter = 2,
  kMethod = 4,
  kInClass = 8,  ///< So it is not enumerable.
  kStatic = 16,
  kNamesValue = 32,  ///< A field with a computed key, whose value is an anonymous function.
};

enum class Failure : uint8_t { ConstAssignment, ResourceAssignment, DeleteSuper, NoThrowMethod };

/// What an iterator is for. It decides the wording of "is not iterable", and whether an array needs a real iterator.
enum class Iteration : uint8_t { Loop, Declaration, Pattern, Elements, Arguments, Delegate, Async };

/// The method by which a generator was resumed.
enum class Resumption : uint8_t { Next, Throw, Return };

/// What became of a variable in rounds that were skipped.
enum class Blurring : uint8_t {
  Count,       ///< It went up by whole numbers, for an unknown number of rounds.
  Total,       ///< It changed in some other way, for an unknown number of rounds.
  Uncomputed,  ///< It has one exact value, which would take too long to find.
};

/// An `await` that only some runtimes make.
enum class Quirk : uint8_t { YieldStarAwaitsValues, GeneratorEndAwaits };

}  // namespace tickorder::analyzer
