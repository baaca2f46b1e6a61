import achillesHeel from '~pictures/achilles-heel';
import angryEyes from '~pictures/angry-eyes';
import armchair from '~pictures/armchair';
import armorDowngrade from '~pictures/armor-downgrade';
import bangingGavel from '~pictures/banging-gavel';
import briefcase from '~pictures/briefcase';
import cardboardBoxClosed from '~pictures/cardboard-box-closed';
import crossedSwords from '~pictures/crossed-swords';
import dropWeapon from '~pictures/drop-weapon';
import dualityMask from '~pictures/duality-mask';
import dwarfFace from '~pictures/dwarf-face';
import elfHelmet from '~pictures/elf-helmet';
import grandPiano from '~pictures/grand-piano';
import hobbitDoor from '~pictures/hobbit-door';
import holySymbol from '~pictures/holy-symbol';
import hood from '~pictures/hood';
import kidSlide from '~pictures/kid-slide';
import kneeCap from '~pictures/knee-cap';
import nightSleep from '~pictures/night-sleep';
import noodles from '~pictures/noodles';
import partyFlags from '~pictures/party-flags';
import payMoney from '~pictures/pay-money';
import pointyHat from '~pictures/pointy-hat';
import punchingBag from '~pictures/punching-bag';
import quillInk from '~pictures/quill-ink';
import raven from '~pictures/raven';
import receiveMoney from '~pictures/receive-money';
import ruleBook from '~pictures/rule-book';
import stonePath from '~pictures/stone-path';
import thermometerCold from '~pictures/thermometer-cold';
import upgrade from '~pictures/upgrade';
import washingMachine from '~pictures/washing-machine';
import weightLiftingUp from '~pictures/weight-lifting-up';
import whirlwind from '~pictures/whirlwind';
import yarn from '~pictures/yarn';
import type { DXM } from '../../../engine/quest/cards/dxm.ts';

export const DXM_ART: Record<keyof typeof DXM, string> = {
  elf: elfHelmet,
  dwarf: dwarfFace,
  halfling: hobbitDoor,
  warrior: crossedSwords,
  wizard: pointyHat,
  thief: hood,
  cleric: holySymbol,
  butterfingers: dropWeapon,
  'sudden-gust': whirlwind,
  'shrunk-in-the-wash': washingMachine,
  magpie: raven,
  audit: payMoney,
  demoted: armorDowngrade,
  'identity-crisis': dualityMask,
  'struck-off': bangingGavel,
  'falling-piano': grandPiano,
  'stone-in-your-shoe': achillesHeel,
  'noodle-arms': noodles,
  'squeaky-knees': kneeCap,
  'stinking-cold': thermometerCold,
  'had-a-nap': nightSleep,
  'gym-membership': weightLiftingUp,
  'mum-is-watching': angryEyes,
  'final-form': upgrade,
  'home-crowd': partyFlags,
  'last-day-at-work': briefcase,
  'read-the-manual': ruleBook,
  'training-montage': punchingBag,
  'clerical-error': quillInk,
  'kind-old-aunt': yarn,
  'loose-flagstone': stonePath,
  'misdelivered-parcel': cardboardBoxClosed,
  'tax-rebate': receiveMoney,
  'nice-sit-down': armchair,
  'downhill-bit': kidSlide,
};
