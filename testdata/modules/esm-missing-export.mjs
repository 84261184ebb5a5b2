import { nothing } from 'fs';
console.log('never', nothing);
