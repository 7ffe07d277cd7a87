// The entry of `/embed/landing.js`, which the loader fetches for a visitor whose link names a campaign.
// The page that they land on may have no element to keep that.
import { keepSource } from '../src/runtime/source';

keepSource();
